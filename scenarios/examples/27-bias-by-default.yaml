# Of the five JDKs, only 11 biases a lock from the start.
# JDK 8 waits for 4 s, 17 needs a deprecated flag, and 21 and 25 refuse that flag.
# Try: --jdk 8 --set state=lightweight
# Try: --jdk 17 --set state=lightweight
# Try: --jdk 17 -XX:+UseBiasedLocking
# Try: --jdk 21 --set state=lightweight
params: {state: biased}
jvm: {version: 11}
objects:
  item: {class: Item}
threads:
  main:
    do:
      - sync: item
        do:
          - print: item
            label: locked
            expect: {state: $state}
