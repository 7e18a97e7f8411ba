## What a guest from the network may not do

guest-name = Guest
guest-no-engine = A guest cannot start programs on this machine: choose a built-in player.
guest-no-files = A guest cannot write files on this machine.
guest-no-sound = There is no sound over the network.
guest-no-key = You came without a key, so you have no lobby and nothing is kept. ssh-keygen makes one.
guest-no-room = This server takes no more members, so you have no lobby and nothing is kept.
too-many-open = { $most } games are open, one inside another. Go back from some first.

## Why a guest's connection ends

guest-server-stopped = The server has stopped. Your games are saved.
guest-invitation-closed = The host has closed the match.
guest-idle = You pressed no key for too long. The same command lets you in again.
guest-flooding = Your input came too fast, so the connection was closed.
guest-full = The server is full. Try again later.
guest-taken = Somebody is in this seat already.
network-not-built = This copy was built without the network: build it again without --no-default-features.

## An invitation

invitation-send = Send your friend this command. Its code works until you leave the match.
invitation-select = To select it with the mouse, hold Shift (on a Mac, Fn or Option).
invitation-key = The first time, they should be shown this fingerprint:
invitation-on-loopback = Listening on { $address }, which only this machine can reach.
invitation-on-all = Listening on { $address }: every network that this machine is on. A friend elsewhere needs a VPN or a forwarded port.
invitation-on-one = Listening on { $address }. A friend who is not on that network needs a VPN or a forwarded port.
invitation-also = This machine is also { $others }.
invitation-only-one = Only one side can be a friend. For more guests, run boardgames serve.
invitation-from-guest = A guest cannot invite. Challenge somebody in the lobby.
