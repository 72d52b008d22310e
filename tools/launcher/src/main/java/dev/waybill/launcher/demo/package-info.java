@NullMarked
package dev.waybill.launcher.demo;

import org.jspecify.annotations.NullMarked;
