/** Keeps slow and idle callers from using up the server's threads, connections and memory. */
@NullMarked
package dev.waybill.servicekit.connections;

import org.jspecify.annotations.NullMarked;
