values:
  first_survivors: 3

procedures:
  # The players take turns to claim a region, until none is empty.
  claim_regions:
    takes: {figures: number}
    do:
      - while: empty_regions
        do:
          - for: seat
            in: seats
            do:
              - choose:
                  who: seat
                  as: claimed
                  from: empty_regions
                  prompt: Choose an empty region. Stars and whole zones score extra.
                  label: Claim {claimed}
                  page: setup
                  chore: true
                  why_not: [That region is taken.]
                  bot:
                    score: claiming_worth(seat, claimed)
                    vary: 1
                    why: It is among the most promising regions that are left.
              - if: claimed
                then:
                  - set: {claimed.owner: seat, claimed.figures: figures}
                  - say: "{seat} claims {claimed}."
