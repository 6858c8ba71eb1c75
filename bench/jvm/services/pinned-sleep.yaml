# On JDK 21 each sleeper keeps its carrier, so they go two at a time. On 25 they all sleep at once.
machine: {cores: 2}
jvm: {version: 21}
objects: {own: {count: 6}}
threads:
  sleeper:
    count: 6
    virtual: true
    do: [{sync: 'own[id]', do: [sleep: 50ms]}]
