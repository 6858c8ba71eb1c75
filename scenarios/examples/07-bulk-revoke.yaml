# The 40th revocation ends bias for the whole class: bulk revoke.
# t2 causes 20 revocations and t3 another 20. Watch the new objects: 0x5 at first, 0x105 (epoch 1) after the bulk
# rebias, and 0x1 after the bulk revoke.
threads:
  main:
    do:
      - sleep: 5s
      - new: users
        class: User
        count: 80
      - print: users[0]
        label: new
        expect: {mark: 0x5}
      - start: t1
      - sleep: 1s
      - print: users[0]
        label: after t1
        expect: {state: biased, biased_to: t1, epoch: 0}
      - start: t2
      - sleep: 1s
      - new: fresh
        class: User
      - print: fresh
        label: new after t2
        expect: {mark: 0x105}
      - start: t3
      - join: t3
      - new: fresh
      - print: fresh
        label: new after t3
        expect: {mark: 0x1}
  t1:
    do:
      - for: i in 0..79
        do:
          - sync: users[i]
      - join: t3
  t2:
    do:
      - for: i in 0..17
        do:
          - sync: users[i]
      - sync: users[18]
        do:
          - print: users[18]
            label: t2 in the 19th
            expect: {state: lightweight}
      - for: i in 19..39
        do:
          - sync: users[i]
      - join: t3
  t3:
    do:
      - for: i in 20..29
        do:
          - sync: users[i]
      - sync: users[30]
        do:
          - print: users[30]
            label: t3 in the 31st
            expect: {state: lightweight}
      - for: i in 31..41
        do:
          - sync: users[i]
      - sync: users[42]
        do:
          - print: users[42]
            label: t3 in the 43rd
            expect: {state: lightweight}
