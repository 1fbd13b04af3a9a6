package dev.midtick.adapter;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says how to treat classes that you cannot annotate. Put it on any class; it is found as {@link
 * Adapts} is. It replaces what Midtick itself knows of those classes.
 *
 * <p>Each class must itself declare each field that the rule names, or the rule is an error. For a
 * library whose releases differ, {@code "pointA|pointa"} asks for one of several names, and {@code
 * "bounds?"} names a field that may be missing.
 */
@Documented
@Repeatable(LibraryRules.All.class)
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface LibraryRules {
  /** Returns the qualified names of the classes, which need not be public. */
  String[] type();

  /** Returns what the classes are. Only those that are saved field by field take the rest. */
  As as() default As.STATE;

  /** Returns the only fields that are state, transient or not. If it is empty, all are. */
  String[] only() default {};

  /**
   * Returns the fields that are not state: scratch objects and cached iterators. In a package that
   * is included, they may be static.
   */
  String[] ignore() default {};

  /** Returns the fields that are saved and copied, but that checksums and diffs pass over. */
  String[] derived() default {};

  /**
   * Returns the fields that the class computes from its others, with the flags that guard them.
   * They are saved and copied but not compared, and a render puts back what draw code did to them.
   * Each is a number, an array, or an object that is made of those.
   */
  String[] caches() default {};

  /** Returns the fields to treat as if they were marked {@code @Shared}. */
  String[] share() default {};

  /** Returns the static fields that are saved once the state holds or includes the class. */
  String[] statics() default {};

  /**
   * Returns the boolean fields to set after Midtick has written to an object. One that is among the
   * {@link #caches} is set only after a blend: a restore or a copy gives it its saved value.
   */
  String[] dirtyFlags() default {};

  /** Returns the public no-arg methods to call after Midtick has written to an object. */
  String[] afterWrite() default {};

  /**
   * Returns the fields whose public setters, such as {@code setColor}, must be given each blended
   * value, because they also write it into one of the {@link #caches}.
   */
  String[] viaSetter() default {};

  /** Returns the fields that are blended as angles in degrees, if they are blended. */
  String[] degrees() default {};

  /** Returns the fields that are blended as angles in radians, if they are blended. */
  String[] radians() default {};

  /** Returns the fields that are blended as scales, which never pass through 0. */
  String[] scales() default {};

  /** Returns the fields of flags that promise something of the numbers. A blend clears them. */
  String[] promises() default {};

  /** Returns the fields that hold a pool's free objects, which are not blended. */
  String[] pooled() default {};

  /**
   * Returns the fields that hold a {@code HashMap} or its like whose order no tick depends on. A
   * restore then accepts that the table has grown, where it would otherwise throw.
   */
  String[] anyOrder() default {};

  /** Returns where a collection keeps its contents. Other classes leave it out. */
  Layout layout() default @Layout(elements = "");

  /** What a class is to Midtick. */
  enum As {
    /** It is saved field by field. */
    STATE,
    /** It is state of {@code x, y, z, w}, and is blended as a rotation. */
    QUATERNION,
    /** It is abstract state, whose anonymous subclasses are saved too if they add no field. */
    FACTORY,
    /**
     * It is immutable, so the reference is saved. It is compared by {@code equals}, and checksums
     * see its {@code toString}, which must show all of it and be the same on every JVM. A rule for
     * an abstract class or an interface covers the subclasses.
     */
    VALUE,
    /** It and its subclasses are never entered, as if they were marked {@code @Shared}. */
    SHARED,
    /** It is shared, but ticks change its native memory, so the predicting modes are refused. */
    NATIVE
  }

  /**
   * The fields in which a collection keeps its contents; they may be inherited. Snapshots save all
   * its fields, but checksums and diffs see only the contents and the {@link #settings}.
   */
  @Documented
  @Target({})
  @interface Layout {
    /** Returns how the contents are kept. */
    Style style() default Style.ARRAY;

    /** Returns the array of the elements, or of a map's keys. */
    String elements();

    /** Returns the array of a map's values. */
    String values() default "";

    /** Returns the number of elements. A table needs it only if it leaves old keys at its end. */
    String size() default "";

    /** Returns the index of the first element of a {@code RING}. */
    String head() default "";

    /** Returns the list in which a table keeps its keys in order. It has a layout of its own. */
    String order() default "";

    /** Returns the flag with which a table of numbers says that it holds the key 0. */
    String hasZeroKey() default "";

    /** Returns the value of the key 0. */
    String zeroValue() default "";

    /**
     * Returns the public method that tells whether a table of objects finds a key. With it, a copy
     * checks the table that it has laid out.
     */
    String[] lookup() default {};

    /** Returns the fields that change how the collection behaves, and so are compared. */
    String[] settings() default {};
  }

  /** The ways in which a collection keeps its contents. */
  enum Style {
    /** The start of one array. */
    ARRAY,
    /** A stretch of an array that may wrap round. */
    RING,
    /** The starts of an array of keys and of one of values. */
    PAIRS,
    /**
     * A hash table in which a null or zero key marks a free place. If the copies of its keys hash
     * differently, it can only be copied if it probes linearly from a place given by Fibonacci
     * hashing or, with a {@link Layout#lookup}, by the top bits of the hash.
     */
    TABLE,
    /** A {@link #TABLE} that hashes its keys by identity. */
    IDENTITY_TABLE,
    /** Words of bits, of which the last ones may be empty. */
    BITS
  }

  /** Holds the rules on a class that has several. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface All {
    /** Returns the rules. */
    LibraryRules[] value();
  }
}
