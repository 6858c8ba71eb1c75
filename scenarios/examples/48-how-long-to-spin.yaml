# How long should a monitor spin on this CPU? It depends on what a spin costs there, and on the hold.
# A spin is counted in tries, so a CPU with a quicker loop gives up sooner. Here a spin is too short for the hold, and
# threads park. Compare the rate and the CPU line with slower tries. To see the whole curve:
#   locksim sweep FILE --vary try=0.1ns,0.3ns,1ns,3ns,10ns --out spins
# Try: --set try=3ns
duration: 20ms
params: {try: 0.1ns}
jvm: {version: 25}
machine:
  cores: 4
  costs: {spin_iteration: $try, pause: $try}
objects:
  queue: {class: Queue}
threads:
  worker:
    count: 4
    do:
      - repeat: forever
        do:
          - work: exp(8us)
          - sync: queue
            do:
              - work: 2us
