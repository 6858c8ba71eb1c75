# Taking, revoking, rebiasing and bulk revoking biases, while their owners are inside or outside.
params: {threads: 2}
jvm:
  flags: >-
    -XX:+UseBiasedLocking -XX:BiasedLockingStartupDelay=0
    -XX:BiasedLockingBulkRebiasThreshold=2 -XX:BiasedLockingBulkRevokeThreshold=3
objects: {o: {count: 3}}
threads:
  t:
    count: $threads
    do:
      - sync: o[0]
        do: [sync: 'o[1]']
      - sync: o[2]
