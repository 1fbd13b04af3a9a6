package dev.midtick.net.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.midtick.internal.bytes.Sink;
import java.security.GeneralSecurityException;
import java.text.Normalizer;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** HMAC-SHA256 under one key. Each use has a number of its own, which is signed with the bytes. */
public final class Signer {
  private static final String ALGORITHM = "HmacSHA256";
  private static final int KEY_BITS = 160;
  private static final int STRETCHING = 10_000;
  private static final byte[] SALT = "Midtick match 1".getBytes(UTF_8);

  private final Mac mac;
  private final byte[] number = new byte[Long.BYTES];
  private final byte[] tag;

  Signer(byte[] key) {
    try {
      mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(key, ALGORITHM));
    } catch (GeneralSecurityException e) {
      throw missing(e);
    }
    tag = new byte[mac.getMacLength()];
  }

  /** Returns the key for a password, which is slow on purpose. */
  public static byte[] keyOf(String password) {
    // Keyboards differ in how they spell an accent, and some providers refuse an empty password.
    char[] text = ("password " + Normalizer.normalize(password, Normalizer.Form.NFC)).toCharArray();
    try {
      // The one PBKDF2 that every Android has. It does not rest on SHA-1 being free of collisions.
      return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA1")
          .generateSecret(new PBEKeySpec(text, SALT, STRETCHING, KEY_BITS))
          .getEncoded();
    } catch (GeneralSecurityException e) {
      throw missing(e);
    }
  }

  /** Returns the tag of a range of bytes, in an array that the next call reuses. */
  byte[] tagOf(long use, byte[] bytes, int from, int length) {
    for (int i = 0; i < number.length; i++) {
      number[i] = (byte) (use >>> (8 * (number.length - 1 - i)));
    }
    mac.update(number);
    mac.update(bytes, from, length);
    try {
      mac.doFinal(tag, 0);
    } catch (GeneralSecurityException e) {
      throw missing(e);
    }
    return tag;
  }

  /** Appends the first {@code tagBytes} of the tag of all that {@code out} holds. */
  void sign(long use, Sink out, int tagBytes) {
    out.append(tagOf(use, out.array(), 0, out.size()), 0, tagBytes);
  }

  /** Returns whether the first {@code length} bytes are as {@link #sign} left them. */
  boolean isSigned(long use, byte[] bytes, int length, int tagBytes) {
    int body = length - tagBytes;
    return body >= 0 && isSame(tagOf(use, bytes, 0, body), bytes, body, tagBytes);
  }

  /** Takes the same time wherever the bytes differ. */
  static boolean isSame(byte[] expected, byte[] bytes, int from, int length) {
    int difference = 0;
    for (int i = 0; i < length; i++) {
      difference |= expected[i] ^ bytes[from + i];
    }
    return difference == 0;
  }

  static IllegalStateException missing(GeneralSecurityException cause) {
    return new IllegalStateException("This Java lacks a standard algorithm: " + cause, cause);
  }
}
