params: {size: 1}
duration: ${size}s
objects: {o: {}}
threads:
  server: {count: 4, arrivals: exp(4us), do: [work: exp(6us), {sync: o, do: [work: 1us]}]}
