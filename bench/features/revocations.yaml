# A storm of bias revocations, each at a safepoint.
params: {size: 1}
jvm: {flags: -XX:BiasedLockingStartupDelay=0 -XX:BiasedLockingBulkRebiasThreshold=2000000 -XX:BiasedLockingBulkRevokeThreshold=2000001}
objects: {o: {count: 20000 * $size}}
threads:
  t:
    count: 4
    do:
      - for: i in 0..20000 * $size - 1
        do: [work: 1us, sync: 'o[i]']
