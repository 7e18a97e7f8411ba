## What a guest from the network may not do

guest-no-engine = A guest cannot start programs on this machine: choose a built-in player.
guest-no-files = A guest cannot write files on this machine.
guest-no-sound = There is no sound over the network.
