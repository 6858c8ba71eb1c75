# Why is one thread slower since JDK 15? Each lock now costs two atomic instructions.
# A stream is written byte by byte, with a lock for each. Compare the latency of `write` with a bias and without.
# Try: --jdk 11
# Try: -XX:+UseBiasedLocking
jvm: {version: 17}
objects:
  stream: {class: ByteArrayOutputStream}
threads:
  main:
    do:
      - repeat: 20
        do:
          - measure: write
            do:
              - repeat: 4096
                do:
                  - sync: stream
                  - work: 11ns  # a call, so that the JIT does not merge the locks
      - print: stream
        expect: {age: 0}
