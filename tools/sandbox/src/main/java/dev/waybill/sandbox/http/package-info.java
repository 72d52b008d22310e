/** Routes, replies and callbacks, for every service that the sandbox plays. */
@NullMarked
package dev.waybill.sandbox.http;

import org.jspecify.annotations.NullMarked;
