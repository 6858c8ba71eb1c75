# Lock elision: the JIT removes the locks of a StringBuffer that never leaves its method.
# Each append is synchronized, but no other thread can see the object. Once the loop is hot, C2 removes all three
# locks; the first 40,000 iterations still take theirs. Compare with 31-escaping-lock.yaml.
# Try: -XX:-DoEscapeAnalysis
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
