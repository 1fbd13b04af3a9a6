package dev.midtick.internal.codec.names;

import dev.midtick.internal.platform.Unportable;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds again a constructor, a field or a method that a library has looked up. Its class must be
 * one of the state's. Only a root with {@code bypassConstructors} gets here.
 */
@Unportable("bypassConstructors needs a desktop JVM.")
record MemberRecipe(Class<?> kind) implements Recipe {
  @Override
  @SuppressWarnings("deprecation") // The flag itself is wanted, and not what the caller may do.
  public @Nullable Map<String, @Nullable Object> partsOf(Object object) {
    Member member = (Member) object;
    if (isOfJdk(member.getDeclaringClass())) {
      return null;
    }
    return new HashMap<>(
        Map.of(
            "class", member.getDeclaringClass(),
            "signature", signatureOf(member),
            "accessible", ((AccessibleObject) object).isAccessible()));
  }

  private static boolean isOfJdk(Class<?> type) {
    return type.getName().startsWith("java.") || type.getClassLoader() == null;
  }

  private static String signatureOf(Member member) {
    if (!(member instanceof Executable code)) {
      return member.getName();
    }
    // A constructor has the name of its class, which may be renamed.
    return (code.getName().equals(code.getDeclaringClass().getName()) ? "new" : code.getName())
        + Arrays.toString(code.getParameterTypes())
        + (code.isSynthetic() ? " synthetic" : "");
  }

  @Override
  public Object make(Map<String, @Nullable Object> parts) throws NoSuchMethodException {
    Class<?> owner = (Class<?>) Objects.requireNonNull(parts.get("class"));
    Object signature = parts.get("signature");
    Member found =
        Stream.<Member[]>of(
                owner.getDeclaredConstructors(),
                owner.getDeclaredFields(),
                owner.getDeclaredMethods())
            .flatMap(Arrays::stream)
            .filter(member -> kind.isInstance(member) && signatureOf(member).equals(signature))
            .filter(member -> !isOfJdk(owner))
            .findFirst()
            .orElseThrow(() -> new NoSuchMethodException(owner.getName() + " has no " + signature));
    ((AccessibleObject) found).setAccessible(Boolean.TRUE.equals(parts.get("accessible")));
    return found;
  }
}
