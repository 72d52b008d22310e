/** The people and keys that are stored rather than configured, and how both services come to hold the same ones. */
@NullMarked
package dev.waybill.servicekit.accounts;

import org.jspecify.annotations.NullMarked;
