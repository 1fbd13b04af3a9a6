package dev.midtick.benchmarks.match;

import java.security.DigestException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.MacSpi;

/**
 * HMAC-SHA256 that reuses its result's array, so that a count of allocations leaves the MAC out.
 */
final class ReusingHmac extends MacSpi {
  private static final int BLOCK_BYTES = 64;
  private static final String NAME = "ReusingHmac";

  private final MessageDigest digest;
  private final byte[] innerPad = new byte[BLOCK_BYTES];
  private final byte[] outerPad = new byte[BLOCK_BYTES];
  private final byte[] result = new byte[32];

  private static final class Source extends Provider {
    private static final long serialVersionUID = 1;

    Source() {
      super(NAME, "1", "An HMAC that allocates nothing");
      putService(
          new Service(this, "Mac", "HmacSHA256", NAME, null, null) {
            @Override
            public Object newInstance(Object parameter) throws NoSuchAlgorithmException {
              return new ReusingHmac();
            }
          });
    }
  }

  private ReusingHmac() throws NoSuchAlgorithmException {
    digest = MessageDigest.getInstance("SHA-256");
  }

  /** Has each HMAC-SHA256 that {@code work} creates be one of these. Its key must fit a block. */
  static void useIn(Runnable work) {
    Security.insertProviderAt(new Source(), 1);
    try {
      work.run();
    } finally {
      Security.removeProvider(NAME);
    }
  }

  @Override
  protected int engineGetMacLength() {
    return result.length;
  }

  @Override
  protected void engineInit(Key key, AlgorithmParameterSpec parameters) {
    byte[] padded = Arrays.copyOf(key.getEncoded(), BLOCK_BYTES);
    for (int i = 0; i < BLOCK_BYTES; i++) {
      innerPad[i] = (byte) (padded[i] ^ 0x36);
      outerPad[i] = (byte) (padded[i] ^ 0x5C);
    }
    engineReset();
  }

  @Override
  protected void engineUpdate(byte input) {
    digest.update(input);
  }

  @Override
  protected void engineUpdate(byte[] input, int from, int length) {
    digest.update(input, from, length);
  }

  @Override
  protected byte[] engineDoFinal() {
    try {
      digest.digest(result, 0, result.length);
      digest.update(outerPad);
      digest.update(result);
      digest.digest(result, 0, result.length);
    } catch (DigestException e) {
      throw new AssertionError("The array has the digest's length", e);
    }
    return result;
  }

  @Override
  protected void engineReset() {
    digest.reset();
    digest.update(innerPad);
  }
}
