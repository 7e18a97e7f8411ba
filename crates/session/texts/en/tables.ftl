# Morris's tables: how perfect the best player is, and building more of them.

word-tables = tables table
word-build = build
word-flying = flying
word-cancel = cancel stop
launcher-about-tables = Make the best Morris player perfect
tables-how = Type tables, tables build or tables build endgames. Add flying for the game with flying.

tables-title = Morris tables
tables-question = Is best perfect?
tables-brief-whole = yes, from the first move
tables-brief-endgames = only up to { $stones } stones a side
tables-brief-other-rules = not under these rules
tables-other-rules = No tables cover taking from mills, so best only searches.
tables-perfect = The best player is perfect from the first move.
tables-perfect-in-endgames = The best player is perfect only with up to { $stones } stones a side.
tables-soonest = It wins by the shortest way with up to { $stones }.
tables-offer = Tables of { $size }, built here in minutes, make it perfect from the first move.
tables-offer-distances = Another { $size } of tables teach it the shortest wins with up to 6 stones a side.
tables-pointer = To see what can be built, type { $command }.
tables-rules = { $flying ->
        [yes] With flying
       *[no] Without flying
    }: { $coverage }

tables-title-whole = The whole game
tables-about-whole = Perfect from the first move, with the endgames below. From nothing it takes five to ten minutes on two cores.
tables-title-endgames = Endgames
tables-about-endgames = Perfect, and by the shortest way, with up to 6 stones a side. About two minutes on two cores.
tables-cost = { $disk } of disk, { $memory } of memory
tables-cost-none = built
size-megabytes = { $count } MB
size-gigabytes = { $whole }.{ $tenths } GB
key-build = build

tables-building = Building: { $percent }%
tables-how-to-stop = Type cancel to stop. The tables that are finished are kept.
tables-kept = If you cancel, the tables that are finished are kept.
tables-stopping = Stopping...
tables-built = The tables are built.
tables-stopped = Stopped. The next build goes on from the last finished table.
tables-busy = Another program is building these tables. Try again when it has ended.
tables-no-room = The disk has { $free } free, and the tables need { $needed }. Make room, or build only the endgames.
tables-failed = The tables were not built: { $cause }
tables-not-for-guests = A guest cannot build tables on this machine.
tables-about-rules = The game with flying has tables of its own.
