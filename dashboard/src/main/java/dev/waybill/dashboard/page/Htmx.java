package dev.waybill.dashboard.page;

import jakarta.servlet.http.HttpServletRequest;

/** The headers by which htmx and the server talk. */
public final class Htmx {

    public static final String REFRESH = "HX-Refresh";
    static final String REDIRECT = "HX-Redirect";
    static final String RETARGET = "HX-Retarget";
    static final String TRIGGER = "HX-Trigger";
    static final String RESWAP = "HX-Reswap";

    private Htmx() {}

    public static boolean sent(HttpServletRequest request) {
        return request.getHeader("HX-Request") != null;
    }
}
