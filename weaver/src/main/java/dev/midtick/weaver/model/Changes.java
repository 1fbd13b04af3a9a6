package dev.midtick.weaver.model;

import java.util.Set;
import java.util.SortedMap;

/**
 * What weaving does to the files of a build, by internal name.
 *
 * @param written the contents of each class that is new or has changed
 */
public record Changes(SortedMap<String, byte[]> written, Set<String> removed) {}
