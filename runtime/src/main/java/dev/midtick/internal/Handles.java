package dev.midtick.internal;

import dev.midtick.internal.platform.Classes;
import dev.midtick.internal.platform.Unportable;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/** Looks up, once, the members that generated code cannot name. */
@Unportable("A game with -Amidtick.portable has no handles.")
public final class Handles {
  private static final int DEEPEST_NESTING = 16;

  private Handles() {}

  /** Returns the class with a JVM descriptor such as {@code Lcom/acme/World$Cell;}. */
  public static Class<?> type(MethodHandles.Lookup caller, String descriptor) {

    try {
      return Classes.ofDescriptor(caller.lookupClass(), descriptor);
    } catch (TypeNotPresentException e) {
      throw stale(e.typeName(), e);
    }
  }

  /** Returns a handle on an instance field. */
  public static VarHandle field(
      MethodHandles.Lookup caller, Class<?> owner, String name, Class<?> type) {
    try {
      return inside(caller, owner).findVarHandle(owner, name, type);
    } catch (NoSuchFieldException | IllegalAccessException e) {
      throw stale(owner.getName() + "." + name, e);
    }
  }

  /** Returns a handle on a static field. */
  public static VarHandle staticField(
      MethodHandles.Lookup caller, Class<?> owner, String name, Class<?> type) {
    try {
      return inside(caller, owner).findStaticVarHandle(owner, name, type);
    } catch (NoSuchFieldException | IllegalAccessException e) {
      throw stale(owner.getName() + "." + name, e);
    }
  }

  /** Returns a handle on an enclosing instance, or null if the compiler dropped it as unused. */
  public static @Nullable VarHandle outer(
      MethodHandles.Lookup caller, Class<?> inner, Class<?> outer) {
    MethodHandles.Lookup lookup = inside(caller, inner);
    for (int depth = 0; depth < DEEPEST_NESTING; depth++) {
      try {
        return lookup.findVarHandle(inner, "this$" + depth, outer);
      } catch (NoSuchFieldException | IllegalAccessException absent) {
        // Compilers number the field by nesting depth; try the next.
      }
    }
    return null;
  }

  /** Returns a handle on a constructor. */
  public static MethodHandle constructor(
      MethodHandles.Lookup caller, Class<?> owner, Class<?>... parameters) {
    try {
      return inside(caller, owner)
          .findConstructor(owner, MethodType.methodType(void.class, parameters));
    } catch (NoSuchMethodException | IllegalAccessException e) {
      throw stale("a constructor of " + owner.getName(), e);
    }
  }

  /** Returns a handle on the static method {@code type name(type, type, float)}. */
  public static BlendHandle blendFunction(
      MethodHandles.Lookup caller, Class<?> owner, String name, Class<?> type) {
    try {
      MethodType signature = MethodType.methodType(type, type, type, float.class);
      return new BlendHandle(inside(caller, owner).findStatic(owner, name, signature));
    } catch (NoSuchMethodException | IllegalAccessException e) {
      throw stale(owner.getName() + "." + name, e);
    }
  }

  /** Calls a record's constructor, which declares no checked exception. */
  public static Object construct(MethodHandle constructor, @Nullable Object... components) {
    try {
      return constructor.invokeWithArguments(components);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException("A record's constructor threw a checked exception", e);
    }
  }

  /** Adds the generated class of the unnamed package, which no other package can name. */
  public static void addUnnamedPackage(
      MethodHandles.Lookup caller, String className, Catalog catalog) {
    Class<?> generated = type(caller, "L" + className + ";");
    try {
      caller
          .findStatic(generated, "addTo", MethodType.methodType(Catalog.class, Catalog.class))
          .invokeWithArguments(catalog);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw stale(className + ".addTo", e);
    }
  }

  private static MethodHandles.Lookup inside(MethodHandles.Lookup caller, Class<?> owner) {
    Module ours = caller.lookupClass().getModule();
    try {
      return MethodHandles.privateLookupIn(owner, caller);
    } catch (IllegalAccessException e) {
      String module = owner.getModule().getName();
      String target = ours.isNamed() ? ours.getName() : "ALL-UNNAMED";
      throw new IllegalStateException(
          "Midtick cannot reach the private members of "
              + owner.getName()
              + ". Add `opens "
              + Classes.packageOf(owner)
              + ";` to module "
              + module
              + ", or run with --add-opens "
              + module
              + "/"
              + Classes.packageOf(owner)
              + "="
              + target
              + ".",
          e);
    }
  }

  private static IllegalStateException stale(String member, Throwable cause) {
    return new IllegalStateException(
        "Midtick's generated code expects "
            + member
            + ", which is not there. Rebuild from clean."
            + " If a shrinker runs, give it the rules in META-INF/proguard of the game's jar.",
        cause);
  }
}
