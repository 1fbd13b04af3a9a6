/** Puts a game online with rollback netcode. Start at {@link dev.midtick.net.Match}. */
@NullMarked
package dev.midtick.net;

import org.jspecify.annotations.NullMarked;
