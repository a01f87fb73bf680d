// The served page: the views, chosen by the address.

import { teachersViews } from "./more-views.js";
import { takeOverFirstTable } from "./table.js";
import { pupilsTabs, showTabs } from "./tabs.js";

takeOverFirstTable(() => true);
showTabs(pupilsTabs(), teachersViews);
