/**
 * The contract with generated code: what it extends, calls and describes. Uses only {@code array}
 * and {@code dev.midtick.adapter}. Not API: it may change in any release, together with the
 * processor of that release.
 */
@NullMarked
package dev.midtick.internal;

import org.jspecify.annotations.NullMarked;
