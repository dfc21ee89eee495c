# Read on any board that has a square of class `slide`. In Tiled, its property `foot` points to the square where it ends.

kinds:
  slide:
    is: space
    name: a slide
    plural: slides
    text: One more step takes a survivor down the ice to its foot, and ends their walk. The witch's side cannot follow.
    fields:
      foot: {type: space, required: true}

queries:
  slide_feet: [s.foot for s in slides]
  slide_runs: "[[s, s.foot] for s in slides]"

modifiers:
  - change: walks_for
    add: "[r for r in short_walks(me, slide_runs) if r.end in slide_feet and not any(w.end == r.end for w in value)]"

looks:
  - each: space
    if: it in slide_feet
    text: A survivor may stop here early, whether they come down the slide or on foot.

book:
  slides:
    title: Slides
    picture: forest/ridge/slide.svg
    text: |
      A slide begins between two red flags, and runs down the mountain. For a survivor it is one step from its top to its foot, and the walk ends there, whatever is left of the roll.
      - Nobody goes up a slide, and the witch's side cannot use one at all.
      - To ride one, choose the glowing square at its foot.
    rulings:
      - Nobody has to ride. The top is an ordinary square to cross or end on.
      - A slide cannot be ridden while a figure stands at its foot.
      - A survivor who comes to the foot by the path may stop early there too.

tips:
  the_slide:
    during: survivor_turn
    if: distance(me.place, slides) <= 4
    text: A slide takes you down the mountain in one step, and the witch cannot follow. Roll, then choose its foot.
    page: slides
