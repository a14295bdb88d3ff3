/*
 * The SDK would let an image grow into the saves, which are the 64 KB below its preferences. It also
 * needs a free sector between the two, or it has no storage partition.
 */
ASSERT(__start_unused_space <= _MODPREF_start - 64K - 4K, "the program would reach the saved games: make it smaller");
