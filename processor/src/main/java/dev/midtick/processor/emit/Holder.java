package dev.midtick.processor.emit;

import dev.midtick.processor.model.TypeRef;

/** A variable in generated code, and the class of the object in it. */
record Holder(String variable, TypeRef type) {}
