/** The rules for JOML, by name and with no dependency on it. */
@NullMarked
package dev.midtick.internal.type.joml;

import org.jspecify.annotations.NullMarked;
