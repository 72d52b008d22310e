/** The {@code waybill} command. */
@NullMarked
package dev.waybill.launcher.command;

import org.jspecify.annotations.NullMarked;
