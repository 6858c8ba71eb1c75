# An identity hash needs room in the word, so it ends a bias and inflates a held lock.
# The lock stack of JDK 25 leaves the word's fields in place, and there a held lock stays lightweight.
# Try: --jdk 25 --set held=lightweight
params: {held: heavyweight}
jvm: {version: 11}
objects:
  key: {class: Key}
  other: {class: Key}
threads:
  main:
    do:
      - sync: key
      - hash: key
      - print: key
        label: hashed while free
        expect: {state: unlocked, hashed: true}
      - sync: key
        do:
          - print: key
            label: never biased again
            expect: {state: lightweight}
      - sync: other
        do:
          - hash: other
          - print: other
            label: hashed while held
            expect: {state: $held}
