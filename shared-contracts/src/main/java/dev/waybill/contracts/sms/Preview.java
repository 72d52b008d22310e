package dev.waybill.contracts.sms;

import java.util.List;

/**
 * What a campaign would send if it began now.
 *
 * @param segments of all messages together
 * @param invalidNumbers the orders whose customer opted in without a usable number
 * @param complete false if the counting stopped at its limit
 */
public record Preview(
        long recipients, long segments, long optedOut, long invalidNumbers, boolean complete, List<Sample> samples) {

    public record Sample(String to, String text, int segments) {}
}
