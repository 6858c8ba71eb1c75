# On JDK 21 the two waiters pin both carriers, and the holder has none to wake up on.
machine: {cores: 2}
jvm: {version: 21}
objects:
  gate: {lock: ReentrantLock}
  own: {count: 2}
threads:
  holder:
    virtual: true
    do: [{lock: gate, do: [sleep: 200ms]}]
  waiter:
    count: 2
    virtual: true
    do: [sleep: 50ms, {sync: 'own[id]', do: [lock: gate]}]
