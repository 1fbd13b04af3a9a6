package dev.midtick.internal;

/**
 * A woven lambda that captures nothing, or a combination of such. Snapshots share it, as they did
 * before it was woven; only save files look inside.
 */
public interface SharedClosure {}
