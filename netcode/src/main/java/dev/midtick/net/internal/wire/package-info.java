/**
 * Packets: the handshake, authentication, and the exchange of input and states. Decides nothing
 * about the match.
 */
@NullMarked
package dev.midtick.net.internal.wire;

import org.jspecify.annotations.NullMarked;
