# An object that escapes keeps its locks.
# This is the loop of 30-lock-elision.yaml, but another thread reads the buffer. It does so only once, after the loop
# has ended, yet one path by which an object escapes is enough: every lock stays.
jvm: {version: 17}
threads:
  main:
    do:
      - repeat: 50_000
        do:
          - new: buffer
            class: StringBuffer
          - sync: buffer
            do:
              - work: 20ns
          - work: 15ns
          - sync: buffer
            do:
              - work: 20ns
          - work: 15ns
          - sync: buffer
            do:
              - work: 20ns
  reader:
    do:
      - join: main
      - print: buffer
        expect: {state: unlocked}
