package dev.midtick.processor.model;

import java.util.List;

/**
 * A field that snapshots and copies cover.
 *
 * @param inner the fields of a part
 * @param leadsToBlend whether it is a link that can lead to a blended field
 * @param derived whether checksums pass over it
 * @param cache whether checksums do not even count it as a field
 * @param backing whether a library collection keeps its contents in it
 * @param anyOrder whether it holds a hash table whose order does not matter
 */
public record SavedField(
    Member member,
    FieldType type,
    List<String> formerNames,
    Storage storage,
    List<SavedField> inner,
    boolean leadsToBlend,
    boolean derived,
    boolean cache,
    boolean backing,
    boolean anyOrder) {}
