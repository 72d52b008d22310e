package dev.waybill.servicekit.stats;

import java.util.List;

/** A chart's steps, oldest first and without gaps. */
public record Series<T>(int stepSeconds, List<T> items) {}
