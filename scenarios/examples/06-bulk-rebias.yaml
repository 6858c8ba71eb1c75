# Why the 20th object changes sides: bulk rebias.
# t1 biases 50 objects, and t2 then locks each in turn. The first 19 lose their bias and get lightweight locks. The 20th
# revocation raises the class's epoch instead, which frees every other bias for the taking. Add --explain to see it.
# On JDK 17 the 20th object itself still loses its bias.
# Try: --jdk 17 -XX:+UseBiasedLocking --set twentieth=lightweight
params: {twentieth: biased}
threads:
  main:
    do:
      - sleep: 5s
      - new: users
        class: User
        count: 50
      - print: users[0]
        label: new
        expect: {mark: 0x5}
      - start: t1
      - sleep: 3s
      - print: users[0]
        label: after t1
        expect: {state: biased, biased_to: t1, epoch: 0}
      - start: t2
  t1:
    do:
      - for: i in 0..49
        do:
          - sync: users[i]
      - join: t2
  t2:
    do:
      - sync: users[0]
        do:
          - print: users[0]
            label: t2 in the 1st
            expect: {state: lightweight}
      - for: i in 1..17
        do:
          - sync: users[i]
      - sync: users[18]
        do:
          - print: users[18]
            label: t2 in the 19th
            expect: {state: lightweight}
      - sync: users[19]
        do:
          - print: users[19]
            label: t2 in the 20th
            expect: {state: $twentieth}
      - sync: users[20]
        do:
          - print: users[20]
            label: t2 in the 21st
            expect: {state: biased, biased_to: t2, epoch: 1}
      - for: i in 21..49
        do:
          - sync: users[i]
