## What a guest from the network may not do

guest-no-engine = A guest cannot start programs on this machine: choose a built-in player.
guest-no-files = A guest cannot write files on this machine.
guest-no-sound = There is no sound over the network.
guest-no-key = You came without a key, so nothing is kept when you leave. ssh-keygen makes one.
guest-no-room = This server keeps no more members' games, so nothing is kept when you leave.

## Why a guest's connection ends

guest-server-stopped = The server has stopped. Your games are saved.
guest-invitation-closed = The host has closed the match.
guest-idle = You pressed no key for too long. The same command lets you in again.
guest-flooding = Your input came too fast, so the connection was closed.
guest-full = The server is full. Try again later.
guest-taken = Somebody is in this seat already.
network-not-built = This copy was built without the network: build it again without --no-default-features.
