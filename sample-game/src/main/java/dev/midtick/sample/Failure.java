package dev.midtick.sample;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Something that the user can put right. Its message is all that they see. */
final class Failure extends Exception {
  private static final long serialVersionUID = 1;

  Failure(String message) {
    super(message);
  }

  /** Says what could not be done, such as "Cannot write a.png", and why. */
  Failure(String what, IOException cause) {
    super(what + ": " + reason(cause), cause);
  }

  /** These exceptions' own messages are only a path. */
  private static String reason(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof NoSuchFileException) {
      return "no such file or directory";
    } else if (cause instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + " already exists as a file";
    } else if (cause instanceof FileSystemException other && other.getReason() != null) {
      return other.getReason();
    }
    return String.valueOf(cause.getMessage());
  }
}
