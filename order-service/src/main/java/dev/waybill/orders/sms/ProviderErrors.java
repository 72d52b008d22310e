package dev.waybill.orders.sms;

import java.util.Map;
import java.util.Set;

/** Twilio's error codes in plain words. Its own words are not kept, because they quote the customer's number. */
public final class ProviderErrors {

    static final String OPTED_OUT = "21610";

    private static final Set<String> OF_THE_SENDER =
            Set.of("21603", "21606", "21659", "21660", "21701", "21703", "21212");
    private static final Map<String, String> MEANINGS = Map.of(
            "21211", "The number is not valid",
            "21408", "The account may not send to that country",
            "21614", "The number takes no text messages",
            "21617", "The text is too long",
            "30003", "The phone could not be reached",
            "30005", "The number is not in use",
            "30006", "The number is a landline, or its network could not be reached",
            "30007", "The message was filtered as unwanted");

    private ProviderErrors() {}

    /** Whether every message would meet it. */
    public static boolean concernsTheSender(String code) {
        return OF_THE_SENDER.contains(code);
    }

    static String explain(String code) {
        String meaning = MEANINGS.getOrDefault(code, "The provider could not deliver it");
        return code.matches("\\d{1,9}") ? meaning + " (error " + code + ")." : meaning + ".";
    }
}
