turning_points:
  toy_gone: {when: toy_banished, text: "{by} banishes {toy}", picture: yuletide/monsters/small_toy.svg}

counts:
  toys_banished: {label: Toys banished, award: Tidy-up time, picture: yuletide/haunts/toys.svg, when: toy_banished, by: by}
