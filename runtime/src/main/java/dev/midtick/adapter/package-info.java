/**
 * Teaches Midtick about classes that you cannot annotate. An adapter saves an object through its
 * methods: {@link dev.midtick.adapter.ValueAdapter} if it holds no other state, else {@link
 * dev.midtick.adapter.ContainerAdapter}. {@link dev.midtick.adapter.LibraryRules} describes a class
 * that is saved field by field, or not at all.
 *
 * <p>What Midtick itself knows of the JDK and of game libraries is declared in the same way.
 */
@NullMarked
package dev.midtick.adapter;

import org.jspecify.annotations.NullMarked;
