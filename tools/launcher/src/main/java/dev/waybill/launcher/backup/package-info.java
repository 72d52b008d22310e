/** Puts a home into one file, and back. */
@NullMarked
package dev.waybill.launcher.backup;

import org.jspecify.annotations.NullMarked;
