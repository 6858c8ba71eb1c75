# What decides a bias is when the object was allocated, not when it is locked.
# `early` stands for a static field. It stays 001 after the delay and takes a lightweight lock for life, while `late`,
# of the same class, is biasable. An array never is.
objects:
  early: {class: Item}
threads:
  main:
    do:
      - sleep: 5s
      - print: early
        label: made at start-up
        expect: {mark: 0x1}
      - sync: early
        do:
          - print: early
            label: locked after 5 s
            expect: {state: lightweight}
      - new: late
        class: Item
      - print: late
        label: made after 5 s
        expect: {mark: 0x5}
      - new: array
        class: 'int[]'
      - print: array
        label: an array made after 5 s
        expect: {mark: 0x1}
