# Forty revocations do not always end bias for a class.
# If 25 s pass after the bulk rebias, the count starts again. The 40th revocation is then a second bulk rebias, and a
# new object has epoch 2. With a shorter pause it is the bulk revoke.
# Try: --set pause=1s --set word=0x1
params: {pause: 26s, word: 0x205}
jvm: {version: 11}
threads:
  main:
    do:
      - repeat: 20
        do: &revoke-one
          - new: key
            class: Key
          - sync: key
          - hash: key
      - sleep: $pause
      - repeat: 20
        do: *revoke-one
      - new: key
      - print: key
        label: new after 40 revocations
        expect: {mark: $word}
