# At size 10, a million are asleep at once.
params: {size: 1}
jvm: {version: 25}
objects: {o: {count: 1000}}
threads:
  t: {count: 100000 * $size, virtual: true, do: [sleep: 10s, {sync: 'o[random]', do: [work: 1us]}]}
