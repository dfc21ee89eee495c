# lessons/first_link.yaml
name: Your first link
steps:
  - say: Two tracks join Alder and Birch.
    point: links_between(alder, birch)
  - say: Claim the blue one.
    wait: {claim: alder_birch_2}
  - say: It is yours.
    point: alder_birch_2
