/** Keeps a running installation up: restarts its parts, rotates its logs and watches its disk. */
@NullMarked
package dev.waybill.launcher.supervisor;

import org.jspecify.annotations.NullMarked;
