@NullMarked
package dev.waybill.launcher;

import org.jspecify.annotations.NullMarked;
