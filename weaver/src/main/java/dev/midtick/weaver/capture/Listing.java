package dev.midtick.weaver.capture;

/**
 * What an {@link IndexClass} says of one closure.
 *
 * @param type the internal name of its class
 * @param description what its {@code midtickFields} returns
 * @param layout a digest of what gives its captured values their meaning
 * @param code its {@link CodeDigest}
 * @param hasConstant whether its class has the static method {@link #CONSTANT}
 */
record Listing(String type, String description, String layout, String code, boolean hasConstant) {
  /** The method that returns the one object of its class that the program makes. */
  static final String CONSTANT = "midtick$constant";

  static final String CONSTANT_DESCRIPTOR = "()Ljava/lang/Object;";
}
