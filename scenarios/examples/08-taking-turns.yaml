# Two threads that take turns end a bias, without any contention.
# The bias is not handed on: the second thread gets a lightweight lock, and the word is 001 for life. Nothing inflates.
# On JDK 8 the object is made too early for a bias, and both threads get lightweight locks.
# Try: --jdk 8 --set first=lightweight
params: {first: biased}
jvm: {version: 11}
objects:
  item: {class: Item}
threads:
  other:
    do:
      - sync: item
        do:
          - print: item
            label: first thread
            expect: {state: $first}
  main:
    do:
      - join: other
      - sync: item
        do:
          - print: item
            label: second thread
            expect: {state: lightweight}
      - print: item
        label: released
        expect: {mark: 0x1}
